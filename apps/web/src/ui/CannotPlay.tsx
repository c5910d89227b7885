import { LANGUAGES } from "@guerra/core/frontend";
import type { ReactElement } from "react";
import { CANNOT_PLAY_TEXTS } from "../i18n/cannotPlay";

/*
 * This script and these styles must work in any browser, so they are inline and use old syntax.
 * Each check tests the newest feature that we need from one browser: Firefox 115, Chrome 111 and
 * Safari 16.4. On failure the script adds a style element, because React would remove an attribute
 * when it renders a crashed page again.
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

/** Explains, in every language, that scripts are turned off or that the browser is too old. */
export function CannotPlay({ isOneFile }: { isOneFile?: boolean }): ReactElement {
  const inEveryLanguage = (cause: keyof typeof CANNOT_PLAY_TEXTS.en) =>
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
        <div className="cannot-play">{inEveryLanguage(isOneFile ? "preview" : "noScripts")}</div>
      </noscript>
    </>
  );
}
