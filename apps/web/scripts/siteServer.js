import { createServer } from "node:http";
import sirv from "sirv";

/** Creates a server for an exported site, under the base path that the site was built for. */
export function createSiteServer(folder, basePath = "") {
  const serveFile = sirv(folder, { dev: true });
  return createServer((request, response) => {
    if (request.url.startsWith(`${basePath}/`)) {
      request.url = request.url.slice(basePath.length);
      serveFile(request, response);
    } else if (request.url === "/" || request.url === basePath) {
      response.writeHead(302, { location: `${basePath}/` }).end();
    } else response.writeHead(404).end();
  });
}
