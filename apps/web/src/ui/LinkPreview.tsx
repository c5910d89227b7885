import type { ReactElement } from "react";
import { pathTo } from "../platform/paths";

/**
 * The Open Graph URLs for link previews. React moves these tags to the head. They are not in Next's
 * `metadata`, which would prefix a relative URL with localhost.
 */
export function LinkPreview({ page }: { page: string }): ReactElement {
  return (
    <>
      <meta property="og:url" content={`${process.env.SITE_ORIGIN}${pathTo(page)}`} />
      <meta property="og:image" content={`${process.env.SITE_ORIGIN}${pathTo("preview.jpg")}`} />
    </>
  );
}
