import { BoxGrid, overlap } from './box-grid.js';
import { type Box, clipTo } from './shapes.js';

/** Something drawn on a board. It stays inside its box, which is in whole device pixels. */
export interface Piece {
  readonly box: Box;
  draw(): void;
}

/** A canvas of pieces, later ones on top. It redraws only the boxes that it is told have changed. */
export class Board {
  private pieces: readonly Piece[] = [];
  private grid: BoxGrid | undefined;
  private readonly changed = new Set<Box>();
  private allChanged = true;

  constructor(private readonly context: CanvasRenderingContext2D) {}

  /** Call it when pieces come, go or move, besides `invalidate` for their old and new boxes. */
  arrange(pieces: readonly Piece[]): void {
    this.pieces = pieces;
    this.grid = undefined;
  }

  /** With no box, the whole canvas. */
  invalidate(box?: Box): void {
    if (box) this.changed.add(box);
    else this.allChanged = true;
  }

  redraw(): void {
    const { context, pieces } = this;
    const patches = this.allChanged ? undefined : this.planPatches();
    this.changed.clear();
    this.allChanged = false;
    if (!patches) {
      const whole = { left: 0, top: 0, width: context.canvas.width, height: context.canvas.height };
      context.clearRect(0, 0, whole.width, whole.height);
      for (const piece of pieces) if (overlap(piece.box, whole)) piece.draw();
      return;
    }
    for (const [box, indexes] of patches) {
      const needsClip = indexes.some((index) => pieces[index]!.box !== box);
      if (needsClip) clipTo(context, box);
      context.clearRect(box.left, box.top, box.width, box.height);
      for (const index of indexes) pieces[index]!.draw();
      if (needsClip) context.restore();
    }
  }

  /** Gives each changed box with the pieces that reach into it, or nothing if it is less work to draw every piece. */
  private planPatches(): [Box, number[]][] | undefined {
    const { pieces, changed } = this;
    const { width, height } = this.context.canvas;
    if (changed.size > pieces.length) return undefined;
    const patches: [Box, number[]][] = [];
    let draws = 0;
    for (const box of changed) {
      this.grid ??= new BoxGrid(
        pieces.map((piece) => piece.box),
        width,
        height,
      );
      const indexes = this.grid.overlapping(box);
      if ((draws += indexes.length) > pieces.length) return undefined;
      patches.push([box, indexes]);
    }
    return patches;
  }
}
