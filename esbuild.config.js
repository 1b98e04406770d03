// `npm run build` writes the built files, which are committed so that installing needs no Node.
// With `--check` it writes nothing, and fails if one of them is out of date.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const ROOT = dirname(fileURLToPath(import.meta.url));

// The first is imported by the others.
const BUILDS = [
  { source: "fairdeal/web/noble.js", built: "fairdeal/web/protocol/built/noble.js" },
  { source: "fairdeal/web/verifier/main.js", built: "fairdeal/web/built/verifier.js" },
  { source: "euchre/web/checker.js", built: "euchre/web/built/checker.js" },
];

/** esbuild carries a comment that starts with `/*!` into every build that imports this one. */
function licenceOf(name) {
  const folder = join(ROOT, "node_modules", name);
  const { version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return `/*! ${name} ${version}\n\n${readFileSync(join(folder, "LICENSE"), "utf8").trim()}\n*/`;
}

function bundle(source) {
  const licences = source.endsWith("noble.js") ? ["@noble/hashes", "@noble/curves"] : [];
  const heading = `// Built from ${source} by \`npm run build\`. Do not edit it.\n// @ts-nocheck`;
  const { outputFiles } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: [source],
    bundle: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    legalComments: "eof",
    // The output names each file, and must be the same where node_modules is a link.
    preserveSymlinks: true,
    banner: { js: [heading, ...licences.map(licenceOf)].join("\n") },
    write: false,
  });
  return outputFiles[0].text;
}

for (const { source, built } of BUILDS) {
  const path = join(ROOT, built);
  if (!process.argv.includes("--check")) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bundle(source));
  } else if (readFileSync(path, "utf8") !== bundle(source)) {
    console.error(`${built} is out of date: run \`make page\` and commit the result`);
    process.exitCode = 1;
  }
}
