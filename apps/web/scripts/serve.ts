import { SITE, serve } from "@guerra/tools/site";

// A fixed port comes first, because the browser keeps saved games by address.
const { url } = await serve(SITE, Number(process.env.PORT) || 3000).catch(() => serve());
console.log(`Guerra is at ${url} (Ctrl-C ends it)`);
