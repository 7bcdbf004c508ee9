/** Runs in the page. It notes each tap, and the requests that were sent while that tap was being handled. */
function noteTaps() {
  window.taps = [];
  // The screen can change between choosing and tapping. A tap that then misses all of `window.aimedAt` is dropped.
  function dropIfStray(event) {
    if (!window.taps.at(-1)?.stray) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  function landed(event) {
    const control = document.elementFromPoint(event.clientX, event.clientY)?.closest("button, summary, input");
    window.taps.push({ control, ids: [], stray: window.aimedAt && !window.aimedAt.includes(control) });
    window.aimedAt = null;
    dropIfStray(event);
  }
  addEventListener("pointerdown", landed, { capture: true });
  addEventListener("click", dropIfStray, { capture: true });

  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    if (/^(pointerdown|click|submit)$/.test(window.event?.type)) window.taps.at(-1)?.ids.push(JSON.parse(text).id);
    send.call(this, text);
  };
}

/** Follows what a page asks over its WebSockets, across reloads. Each request gains `answer`: "ack" or "error". */
export async function watchTraffic(page) {
  const requests = new Map();
  const traffic = { requests, connected: false };
  let latest;
  await page.addInitScript(noteTaps);
  page.on("websocket", (socket) => {
    latest = socket;
    traffic.connected = false;
    socket.on("framesent", ({ payload }) => {
      const request = JSON.parse(payload);
      if (request.id && !requests.has(request.id)) requests.set(request.id, request);
    });
    socket.on("framereceived", ({ payload }) => {
      const { type, id } = JSON.parse(payload);
      if (type === "snapshot" && socket === latest) traffic.connected = true;
      const request = requests.get(id);
      if (request && request.answer !== "ack") request.answer = type;
    });
  });
  return traffic;
}

export const isShout = (request) => "move" in request && "race" in request;

/** Whether a request changes the game, as a move or as a control that stands for one. */
export const isPlay = (request) => "move" in request || ["undo", "race", "timeout", "start"].includes(request.control);
