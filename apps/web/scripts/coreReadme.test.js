import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { transformSync } from "esbuild";
import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { expect, test } from "vitest";

test("the React component in core's README renders on a server", () => {
  const readme = readFileSync(new URL("../../../packages/core/README.md", import.meta.url), "utf8");
  const [, source] = /```jsx\n(.+?)```/s.exec(readme);
  const { code } = transformSync(source, { loader: "jsx", jsx: "automatic", format: "cjs" });
  const module = {};
  new Function("module", "require", code)(module, createRequire(import.meta.url));
  expect(renderToString(createElement(module.exports.default, { seed: 36 }))).toBe(
    '<button type="button">The cards are dealt</button>',
  );
});
