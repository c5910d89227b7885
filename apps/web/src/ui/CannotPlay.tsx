import { LANGUAGES } from "@guerra/core/frontend";
import type { ReactElement } from "react";
import { CANNOT_PLAY_TEXTS } from "../i18n/cannotPlay";

/*
 * This script and these styles must work in any browser, so they are inline and old-fashioned. Each
 * check is of the last feature that the page needs to reach Firefox (115), Chrome (111) or Safari (16.4).
 */
const CHECK = `try {
  [].toReversed();
  if (!CSS.supports("color", "color-mix(in srgb, red, red)")) throw 0;
  new RegExp("(?<=a)");
} catch (error) {
  document.documentElement.setAttribute("data-too-old", "");
}`;

const STYLE = `
.cannot-play{margin:0;padding:16px;background:#fbf6e9;color:#17181c;font:18px/1.4 sans-serif;text-align:center}
.cannot-play p{margin:8px 0}
#too-old,[data-too-old] body>*{display:none}
[data-too-old] #too-old{display:block}`;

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
