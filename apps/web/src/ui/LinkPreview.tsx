import type { ReactElement } from "react";
import { pathTo } from "../platform/paths";

/**
 * A page's addresses for a link's preview, which React moves to the head. They are not in Next's
 * `metadata`, which would put localhost before an address that has no origin.
 */
export function LinkPreview({ page }: { page: string }): ReactElement {
  return (
    <>
      <meta property="og:url" content={`${process.env.SITE_ORIGIN}${pathTo(page)}`} />
      <meta property="og:image" content={`${process.env.SITE_ORIGIN}${pathTo("preview.jpg")}`} />
    </>
  );
}
