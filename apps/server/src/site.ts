import { createServer, type Server } from "node:http";
import sirv from "sirv";

/** Creates a server for an exported site, under the base path that the site was built for. */
export function createSiteServer(folder: string, basePath: string): Server {
  const serveFile = sirv(folder, { dev: true });
  return createServer((request, response) => {
    const { url = "/" } = request;
    if (url === `${basePath}/relay.json`) {
      // The exported file says false, which is what a static host answers.
      response.writeHead(200, { "content-type": "application/json" }).end("true");
    } else if (url.startsWith(`${basePath}/`)) {
      request.url = url.slice(basePath.length);
      // The site's files are small, so they are always sent whole. A bad range would crash sirv.
      delete request.headers.range;
      serveFile(request, response);
    } else if (url === "/" || url === basePath) {
      response.writeHead(302, { location: `${basePath}/` }).end();
    } else response.writeHead(404).end();
  });
}
