import type { Box } from './shapes.js';

const CELL_PX = 64;

/** Finds the boxes that overlap a given one, without a look at all the others. */
export class BoxGrid {
  private readonly cells: (number[] | undefined)[] = [];
  private readonly columns: number;

  /** Whatever is outside `width` and `height` is left out. */
  constructor(
    private readonly boxes: readonly Box[],
    private readonly width: number,
    private readonly height: number,
  ) {
    this.columns = Math.ceil(width / CELL_PX);
    boxes.forEach((box, index) => this.forCells(box, (cell) => (this.cells[cell] ??= []).push(index)));
  }

  /** Gives their indexes, in order. */
  overlapping(box: Box): number[] {
    const found = new Set<number>();
    this.forCells(box, (cell) => {
      for (const index of this.cells[cell] ?? []) if (overlap(box, this.boxes[index]!)) found.add(index);
    });
    return [...found].sort((a, b) => a - b);
  }

  private forCells({ left, top, width, height }: Box, visit: (cell: number) => void): void {
    const right = Math.min(left + width, this.width);
    const bottom = Math.min(top + height, this.height);
    for (let row = Math.max(0, Math.floor(top / CELL_PX)); row * CELL_PX < bottom; row++) {
      for (let column = Math.max(0, Math.floor(left / CELL_PX)); column * CELL_PX < right; column++) {
        visit(row * this.columns + column);
      }
    }
  }
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;
}
