/** A table of figures, for a screen or a recap. The first cell of each row heads it. */
export interface Grid {
  caption: string
  head: (string | number)[]
  rows: (string | number)[][]
}
