/** A text as this browser draws it, for a PDF whose fonts may lack its script. */
export interface DrawnText {
  text: string;
  size: number;
  png: string;
}

export interface Lettering {
  color: string;
  bold: boolean;
  wrap: boolean;
}

const mostPixels = 500_000;
const widestCanvas = 8000;
const lineHeight = 1.35;
// Marks above and below a line reach past its height. As a share of the size.
const margin = 0.12;

/** Whether a text has more than the PDF's own font is sure to set well: Latin, Greek and Cyrillic with no loose marks. */
export const needsDrawing = (text: string): boolean =>
  /[^\s -\u00ac\u00ae-\u024f\u0386-\u03ce\u0400-\u045f\u1ea0-\u1ef9\u2010-\u2027€]/.test(text);

const leftward = /^[^A-Za-z\u00c0-\u058f\u0900-\u1fff\u3040-\ud7ff]*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Cuts a text where a line may end. Punctuation stays with its word. */
function pieces(text: string): string[] {
  const spaceless = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff]/;
  return (text.match(/\S+\s*/g) ?? []).flatMap((word) => {
    if (!spaceless.test(word) || !Intl.Segmenter) return [word];
    const parts: string[] = [];
    const words = new Intl.Segmenter(undefined, { granularity: "word" }).segment(word);
    for (const { segment, isWordLike } of Array.from(words)) {
      parts.push(isWordLike ? segment : (parts.pop() ?? "") + segment);
    }
    return parts;
  });
}

function wrapped(text: string, widest: number, widthOf: (text: string) => number): string[] {
  const lines: string[] = [];
  let line = "";
  for (const piece of pieces(text)) {
    if (line && widthOf((line + piece).trim()) > widest) {
      lines.push(line.trim());
      line = "";
    }
    line += piece;
  }
  return [...lines, line.trim()];
}

export function drawText(text: string, { color, bold, wrap }: Lettering): DrawnText {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const font = (size: number) => `${bold ? "bold" : "normal"} ${size}px sans-serif`;
  pen.font = font(100);
  const widthOf = (part: string) => pen.measureText(part).width / 100;
  const flat = text.replace(/\s+/g, " ").trim();
  // A card's label is about four times as wide as it is high.
  const lines = wrap ? wrapped(flat, Math.max(8, Math.sqrt(widthOf(flat) * 6)), widthOf) : [flat];
  const width = Math.max(...lines.map(widthOf)) + 2 * margin;
  const height = lines.length * lineHeight + 2 * margin;
  const sharp = wrap ? (bold ? 72 : 40) : 120;
  const size = Math.max(1, Math.floor(Math.min(sharp, Math.sqrt(mostPixels / (width * height)), widestCanvas / width)));
  canvas.width = Math.ceil(width * size);
  canvas.height = Math.ceil(height * size);
  Object.assign(pen, { font: font(size), fillStyle: color, textAlign: "center" });
  pen.direction = leftward.test(flat) ? "rtl" : "ltr";
  lines.forEach((line, i) => {
    pen.fillText(line, canvas.width / 2, (margin + i * lineHeight + 1.02) * size);
  });
  const png = canvas.toDataURL("image/png").replace(/^[^,]*,/, "");
  // iOS caps the memory of a page's canvases, and is slow to collect them.
  canvas.width = 0;
  return { text, size, png };
}
