// The sizes at which the live screen changes its layout.

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export const SMALLEST: Size = { columns: 60, rows: 20 };
const USUAL: Size = { columns: 78, rows: 24 };
const ROOMY: Size = { columns: 110, rows: 36 };
/** A larger terminal gets margins. */
const LARGEST: Size = { columns: 124, rows: 42 };

/** The space that the screen is drawn in. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  /** There is room for a label or a reason beside a row. */
  readonly isWide: boolean;
  readonly isTall: boolean;
  /** There is room for the calendar beside the menu, and for a large picture. */
  readonly isRoomy: boolean;
}

/** Whether a terminal is at least that large; by default, large enough to play in. */
export function fits(size: Size, least = SMALLEST): boolean {
  return size.columns >= least.columns && size.rows >= least.rows;
}

/** The layout for a terminal of that size. */
export function layoutIn(size: Size): Layout {
  return {
    width: Math.max(SMALLEST.columns, Math.min(size.columns - 2, LARGEST.columns)),
    height: Math.min(size.rows, LARGEST.rows),
    isWide: size.columns >= USUAL.columns,
    isTall: size.rows >= USUAL.rows,
    isRoomy: fits(size, ROOMY),
  };
}
