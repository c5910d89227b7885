import type { Metadata, Viewport } from "next";
import localFont from "next/font/local";
import type { ReactElement, ReactNode } from "react";
import { BEFORE_FIRST_PAINT, ONE_LANGUAGE_STYLE } from "../platform/firstPaint";
import { pathTo } from "../platform/paths";
import { CannotPlay } from "../ui/CannotPlay";
import { Waiting } from "../ui/Waiting";
import "./globals.css";
import "./print.css";
import styles from "./layout.module.css";

// With display "optional", the browser never swaps a font in late, which would shift the layout.
const serif = localFont({
  src: "../../node_modules/@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2",
  weight: "100 900",
  display: "optional",
  variable: "--fraunces",
  adjustFontFallback: "Times New Roman",
  fallback: ["Georgia", "serif"],
});
const sans = localFont({
  src: "../../node_modules/@fontsource-variable/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-wght-normal.woff2",
  weight: "200 800",
  display: "optional",
  variable: "--atkinson",
  fallback: ["system-ui", "sans-serif"],
  // This font has a slashed zero, which children read as 8, so digits use the fallback font.
  declarations: [{ prop: "unicode-range", value: "U+0-2F, U+3A-10FFFF" }],
});

// This font has only the four suits, and takes priority over the other two. See artwork/README.md.
const suits = localFont({
  src: "../../artwork/suits.ttf",
  weight: "100 900",
  display: "block",
  variable: "--suits",
  adjustFontFallback: false,
  declarations: [{ prop: "unicode-range", value: "U+2660-2666" }],
});

// Apps that build link previews run no scripts and ask for no language, so this text has both.
const description =
  "Play War, rewind it, and see inside the stacks. Jogue Guerra, volte as jogadas e veja as pilhas por dentro.";

export const metadata: Metadata = {
  title: "Guerra",
  description,
  icons: { icon: pathTo("icon.svg"), apple: pathTo("icons/icon-180.png") },
  manifest: pathTo("manifest.webmanifest"),
  openGraph: {
    title: "Guerra: the card game War · o jogo de cartas",
    description,
    type: "website",
    locale: "en_US",
    alternateLocale: "pt_BR",
  },
  // Dark Reader would turn the cards brown, and the page is dark already.
  other: { "darkreader-lock": "true" },
  twitter: { card: "summary_large_image" },
};

export const viewport: Viewport = { themeColor: "#07211a", colorScheme: "dark" };

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html
      lang="en"
      className={`${serif.variable} ${sans.variable} ${suits.variable}`}
      suppressHydrationWarning
    >
      <head>
        <link rel="license" href={pathTo("NOTICES.txt")} />
        <style>{ONE_LANGUAGE_STYLE}</style>
        <script>{BEFORE_FIRST_PAINT}</script>
      </head>
      <body className={styles.body}>
        <CannotPlay />
        {children}
        <div className={styles.forLinks}>
          <Waiting />
        </div>
      </body>
    </html>
  );
}
