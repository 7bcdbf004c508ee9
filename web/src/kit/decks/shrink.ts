/** Twice the side that the server keeps, so that its better filter does the last step. */
const longestSide = 1280;
const smallFile = 2 ** 20;

/** An image element turns a photo upright by its EXIF data. It gives null for what the browser cannot read. */
function load(file: Blob): Promise<HTMLImageElement | null> {
  const image = new Image();
  const loaded = new Promise<HTMLImageElement | null>((resolve) => {
    image.onload = () => resolve(image);
    image.onerror = () => resolve(null);
  });
  image.src = URL.createObjectURL(file);
  return loaded.finally(() => URL.revokeObjectURL(image.src));
}

const isTransparent = ({ data }: ImageData) => data.some((value, at) => at % 4 === 3 && value < 255);

/** Makes a large picture small enough to send. Any other file is left for the server to judge. */
export async function shrink(file: Blob): Promise<Blob> {
  const image = await load(file);
  if (!image) return file;
  const scale = Math.min(1, longestSide / Math.max(image.naturalWidth, image.naturalHeight));
  if (scale === 1 && file.size <= smallFile) return file;

  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const context = canvas.getContext("2d");
  if (!context) return file;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const type = isTransparent(context.getImageData(0, 0, canvas.width, canvas.height)) ? "image/png" : "image/jpeg";
  const small = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, 0.92));
  // iOS caps the memory of a page's canvases, and is slow to collect them.
  canvas.width = 0;
  return small ?? file;
}
