// What the organiser's view takes from libraries. No verdict rests on them, so they alone are built
// minified, which keeps the page under a megabyte.
export { unzipSync } from "fflate";
export { readXlsx } from "hucre/xlsx";
// @ts-expect-error Papa Parse comes with no types.
export { default as Papa } from "papaparse";
