import Papa from 'papaparse'

/** What a spreadsheet would take for a formula. It is written behind an apostrophe, which keeps it text. */
export const FORMULA = /^[=+\-@\t\r]/

/** The byte-order mark tells Excel that this is UTF-8. */
export const csvFrom = (rows: (string | number)[][]): string =>
  `${Papa.BYTE_ORDER_MARK}${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`
