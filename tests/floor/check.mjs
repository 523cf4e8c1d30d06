/** Reads `{floor, files: {name: text}}`, and prints what each file needs beyond that floor. */

import { json } from "node:stream/consumers";
import { lacking } from "./compat.mjs";
import { markupUses, scriptUses } from "./scripts.mjs";
import { styleUses } from "./styles.mjs";

const READERS = { css: styleUses, js: scriptUses, mjs: scriptUses, html: markupUses, svg: markupUses };

const { floor, files } = await json(process.stdin);
const found = Object.entries(files).flatMap(([file, text]) =>
  READERS[file.split(".").pop()](text, floor)
    .map((use) => ({ file, ...use, needs: lacking(use.feature, floor) }))
    .filter(({ needs }) => needs.length),
);
console.log(JSON.stringify(found));
