import { LANGUAGES } from "@guerra/core/frontend";
import type { ReactElement } from "react";
import { CANNOT_PLAY_TEXTS } from "../i18n/cannotPlay";

/*
 * This script and these styles must work in any browser, so they are inline and old-fashioned. Each
 * check is of the last feature that the page needs to reach Firefox (115), Chrome (111) or Safari (16.4).
 * It adds a style, which outlasts an attribute when React draws a crashed page afresh.
 */
const CHECK = `try {
  [].toReversed();
  if (!CSS.supports("color", "color-mix(in srgb, red, red)")) throw 0;
  new RegExp("(?<=a)");
} catch (error) {
  document.head.appendChild(document.createElement("style")).textContent =
    "body>*{display:none!important}body>#too-old{display:block!important}";
}`;

const STYLE = `
.cannot-play{margin:0;padding:16px;background:#fbf6e9;color:#17181c;font:18px/1.4 sans-serif;text-align:center}
.cannot-play p{margin:8px 0}
#too-old{display:none}`;

/** Says in every language why the page is dead, where its scripts are off or cannot run. */
export function CannotPlay(): ReactElement {
  const inEveryLanguage = (cause: "tooOld" | "noScripts") =>
    LANGUAGES.map((language) => (
      <p key={language} lang={language}>
        {CANNOT_PLAY_TEXTS[language][cause]}
      </p>
    ));
  return (
    <>
      <style>{STYLE}</style>
      <script>{CHECK}</script>
      <div id="too-old" className="cannot-play">
        {inEveryLanguage("tooOld")}
      </div>
      <noscript>
        <div className="cannot-play">{inEveryLanguage("noScripts")}</div>
      </noscript>
    </>
  );
}
