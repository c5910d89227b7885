import type { Metadata, Viewport } from "next";
import localFont from "next/font/local";
import type { ReactElement, ReactNode } from "react";
import { BEFORE_FIRST_PAINT, ONE_COPY_STYLE } from "../platform/firstPaint";
import { pathTo } from "../platform/paths";
import { Waiting } from "../ui/Waiting";
import "./globals.css";
import styles from "./layout.module.css";

// "optional" never swaps a font in late, which would shift the page.
const serif = localFont({
  src: "../../node_modules/@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2",
  weight: "100 900",
  display: "optional",
  variable: "--serif",
  adjustFontFallback: "Times New Roman",
  fallback: ["Georgia", "serif"],
});
const sans = localFont({
  src: "../../node_modules/@fontsource-variable/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-wght-normal.woff2",
  weight: "200 800",
  display: "optional",
  variable: "--sans",
  fallback: ["system-ui", "sans-serif"],
  // Its zero is slashed, which a child reads as an 8. The digits come from the fallback.
  declarations: [{ prop: "unicode-range", value: "U+0-2F, U+3A-10FFFF" }],
});

const description = "Play War, rewind it, and see inside the stacks. In English and Portuguese.";

export const metadata: Metadata = {
  title: "Guerra",
  description,
  manifest: pathTo("manifest.webmanifest"),
  icons: { icon: pathTo("icon.svg"), apple: pathTo("generated/icon-180.png") },
  openGraph: { title: "Guerra: the card game War", description, type: "website" },
  twitter: { card: "summary_large_image" },
};

export const viewport: Viewport = { themeColor: "#07211a", colorScheme: "dark" };

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en" className={`${serif.variable} ${sans.variable}`} suppressHydrationWarning>
      <head>
        {/* Not in `metadata`, where Next would put localhost before an address with no origin. */}
        <meta property="og:image" content={`${process.env.SITE_ORIGIN}${pathTo("preview.jpg")}`} />
        <style>{ONE_COPY_STYLE}</style>
        <script>{BEFORE_FIRST_PAINT}</script>
      </head>
      <body className={styles.body}>
        {children}
        <div className={styles.forLinks}>
          <Waiting />
        </div>
      </body>
    </html>
  );
}
