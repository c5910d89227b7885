// The entry point of guerra.html. It renders the home page without Next's router.
import { createRoot } from "react-dom/client";
import ErrorPage from "../app/error";
import Home from "../app/page";
import "../app/globals.css";
import "../app/print.css";
import "./fonts.css";

const root = createRoot(document.getElementById("game") as HTMLElement, {
  onUncaughtError: () => root.render(<ErrorPage />),
});
root.render(<Home />);
