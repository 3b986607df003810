/** A grid of what each cell costs to cross, row by row. Water is the dearest. */
export interface Terrain {
  width: number;
  height: number;
  costs: Uint8Array;
}

const WATER = 255;
const WAVES = 7;

/** Rolling country: a sum of waves, each the product of one across and one down. */
export function makeTerrain(width: number, seed: number): Terrain {
  const height = Math.round(width * 0.4);
  const wave = (length: number, index: number, phase: number): Float32Array =>
    Float32Array.from({ length }, (_, cell) =>
      Math.sin((cell / width) * 11 * 1.5 ** index + phase * (index + seed) ** 2),
    );
  const across = Array.from({ length: WAVES }, (_, index) => wave(width, index, 1.7));
  const down = Array.from({ length: WAVES }, (_, index) => wave(height, index, 2.9));
  const costs = new Uint8Array(width * height);
  const row = new Float32Array(width);
  for (let y = 0; y < height; y++) {
    row.fill(0);
    across.forEach((values, index) => {
      const weight = down[index]![y]! * 0.68 ** index;
      for (let x = 0; x < width; x++) row[x]! += values[x]! * weight;
    });
    for (let x = 0; x < width; x++) costs[y * width + x] = row[x]! < -0.4 ? WATER : 4 + (row[x]! + 0.4) ** 2 * 16;
  }
  return { width, height, costs };
}

function colourOf(cost: number): number[] {
  const rise = Math.min(1, Math.sqrt((cost - 4) / 70));
  return cost === WATER ? [27, 45, 99, 255] : [30 + rise * 130, 104 + rise * 70, 98 + rise * 60, 255];
}

/** Draws the terrain at the canvas's own size. */
export function drawTerrain(canvas: HTMLCanvasElement, { width, costs }: Terrain): void {
  const image = new ImageData(canvas.width, canvas.height);
  const palette = Array.from({ length: 256 }, (_, cost) => Uint8ClampedArray.from(colourOf(cost)));
  const scale = width / image.width;
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) {
      const cost = costs[Math.floor(y * scale) * width + Math.floor(x * scale)]!;
      image.data.set(palette[cost]!, (y * image.width + x) * 4);
    }
  }
  canvas.getContext('2d')!.putImageData(image, 0, 0);
}
