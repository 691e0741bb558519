// Pictures of QR codes as a camera would take them: turned, leaning, blurred and speckled.
import { PNG } from "pngjs";

/** The dark modules of the codes that a locator finds. */
export const codesIn = (locator) =>
  locator.evaluateAll((codes) =>
    codes.map((code) => ({
      side: code.querySelector("svg").viewBox.baseVal.width,
      dark: code
        .querySelector("path")
        .getAttribute("d")
        .match(/\d+ \d+/g),
    })),
  );

/**
 * Grey pixels of a desk with codes on it. Each shot is `{ code, x, y, size, turn, lean }`: its middle
 * and side in pixels, its turn in radians, and by what share its far edge is smaller.
 */
export function photograph(width, height, shots, blur = 1) {
  let pixels = new Float32Array(width * height).map(
    (_, at) => 70 + (((at % width) * 7 + at / width) % 50),
  );
  for (const { code, x, y, size, turn = 0, lean = 0 } of shots) {
    const dark = new Uint8Array(code.side ** 2);
    for (const [column, row] of code.dark.map((it) => it.split(" ")))
      dark[row * code.side + +column] = 1;
    const [cos, sin] = [Math.cos(turn) / size, Math.sin(turn) / size];
    for (let at = 0; at < pixels.length; at++) {
      const [right, down] = [(at % width) - x, Math.floor(at / width) - y];
      const [u, v] = [right * cos + down * sin, down * cos - right * sin];
      const [column, row] = [u / (1 + lean * v) + 0.5, v / (1 + lean * v) + 0.5];
      if (column >= 0 && column < 1 && row >= 0 && row < 1)
        pixels[at] = dark[Math.floor(row * code.side) * code.side + Math.floor(column * code.side)]
          ? 50
          : 205;
    }
  }
  for (const step of Array.from({ length: 2 * blur }, (_, pass) => (pass % 2 ? width : 1))) {
    const sharp = pixels;
    pixels = sharp.map(
      (own, at) => ((sharp[at - step] ?? own) + own + (sharp[at + step] ?? own)) / 3,
    );
  }
  let noise = 1;
  const grey = Uint8Array.from(
    pixels,
    (it) => it + ((noise = (noise * 48271) % 2147483647) % 17) - 8,
  );
  return { width, height, grey };
}

/** A file for an input. */
export function asPng({ width, height, grey }, name = "photo.png") {
  const png = Object.assign(new PNG({ width, height }), { data: Buffer.from(grey) });
  const buffer = PNG.sync.write(png, {
    colorType: 0,
    inputColorType: 0,
    inputHasAlpha: false,
    filterType: 0,
  });
  return { name, mimeType: "image/png", buffer };
}

/** A film for Chromium's fake camera, at so many frames a second. */
export function asFilm(frames, rate) {
  const [{ width, height }] = frames;
  const colourless = Buffer.alloc((width * height) / 2, 128);
  const parts = frames.flatMap(({ grey }) => [Buffer.from("FRAME\n"), grey, colourless]);
  return Buffer.concat([
    Buffer.from(`YUV4MPEG2 W${width} H${height} F${rate}:1 Ip A1:1 C420jpeg\n`),
    ...parts,
  ]);
}

export const cameraFlags = (film) => [
  "--use-fake-device-for-media-stream",
  "--use-fake-ui-for-media-stream",
  `--use-file-for-fake-video-capture=${film}`,
];
