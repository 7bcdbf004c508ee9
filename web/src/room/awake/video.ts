// Browsers keep the screen on for a playing video, each on its own conditions. docs/reference/browsers.md lists them.
//
// The clip is made by:
//   ffmpeg -f lavfi -i color=black:s=16x16:r=1 -f lavfi -i anullsrc=r=8000:cl=mono -t 8 -c:v libx264 -profile:v baseline \
//     -pix_fmt yuv420p -bsf:v filter_units=remove_types=6 -c:a aac -bitexact -movflags +faststart silence.mp4
import "./video.css";
import type { Keeper } from "./keeper";
import clip from "./silence.mp4";

const rewindAfterSeconds = 4;

/** WebKit counts only a video that is not muted. Elsewhere such a one would stop the phone's music. */
const mayBeMuted = /Chrome\/|Firefox\//.test(navigator.userAgent);

/** Asks Safari to mix the page's sound with other apps', and to heed the silent switch, as it does with no video. */
function shareSound(): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "ambient";
}

/** Adds an invisible, silent video to the page. */
export function addVideo(): Keeper {
  const video = document.createElement("video");
  video.className = "awake";
  video.muted = mayBeMuted;
  video.tabIndex = -1;
  for (const name of ["playsinline", "disableremoteplayback", "disablepictureinpicture"]) video.setAttribute(name, "");
  video.setAttribute("aria-hidden", "true");
  // WebKit does not count one that has `loop`.
  video.ontimeupdate = () => {
    if (video.currentTime > rewindAfterSeconds) video.currentTime = 0;
  };
  function hold(): void {
    if (document.hidden) video.pause();
    // A refusal means that the browser waits for a tap.
    else if (video.paused) video.play().catch(() => {});
  }
  // A busy page may miss the moment to rewind.
  video.onended = hold;
  video.src = clip;
  document.body.append(video);
  shareSound();
  // A video that leaves the page is paused.
  return { hold, release: () => video.remove() };
}
