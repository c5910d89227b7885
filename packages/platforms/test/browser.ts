import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder, By } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { expect } from "vitest";
import { installed } from "./programs.ts";

const firefox = (binary) => ({
  command: (port) => [installed("geckodriver/bin/geckodriver"), "--port", port],
  capabilities: {
    browserName: "firefox",
    "moz:firefoxOptions": {
      binary,
      args: ["-headless"],
      prefs: { "intl.accept_languages": "en-US" },
    },
  },
});

export const ENGINES = {
  Firefox: firefox("/usr/bin/firefox-esr"),
  "Firefox 115": firefox(installed("firefox-115/bin/FirefoxApp/firefox")),
  WebKit: {
    command: (port) => [
      "xvfb-run",
      "-a",
      "-s",
      "-screen 0 1400x1100x24",
      "WebKitWebDriver",
      `--port=${port}`,
    ],
    capabilities: {
      browserName: "MiniBrowser",
      "webkitgtk:browserOptions": {
        binary: "/usr/lib/x86_64-linux-gnu/webkit2gtk-4.1/MiniBrowser",
        args: ["--automation"],
      },
    },
  },
};

/** Starts a browser through its WebDriver server, and has the few actions that the tests need. */
export class Browser {
  static async start({ command, capabilities }) {
    const port = await findFreePort("127.0.0.1");
    const [program, ...args] = command(String(port));
    // Use a new process group, so that the display and the browser can be killed with the server.
    const server = spawn(program, args, {
      detached: true,
      stdio: "ignore",
      env: { ...process.env, LC_ALL: "C.UTF-8" },
    });
    const browser = new Browser();
    browser.server = server;
    try {
      const url = `http://127.0.0.1:${port}`;
      await waitForServer(url, 60_000);
      browser.driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
      await browser.driver.manage().window().setRect({ width: 1300, height: 1000 });
    } catch (error) {
      await browser.end();
      throw error;
    }
    return browser;
  }

  async end() {
    await this.driver?.quit().catch(() => {});
    process.kill(-this.server.pid);
    await once(this.server, "exit");
  }

  run(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  /** Opens a page. With a size it uses an iframe, since a window cannot be as narrow as a phone. */
  async visit(url, size) {
    await this.driver.get(size ? new URL("/frame.html", url).href : url);
    if (size) {
      await this.run(
        (attributes) => void Object.assign(document.querySelector("iframe"), attributes),
        { src: url, ...size },
      );
      await expect
        .poll(() => this.run(() => Boolean(frames[0].document.querySelector("main"))))
        .toBe(true);
      await this.driver.switchTo().frame(0);
      await this.run(() => window.focus());
    }
    await this.waitUntilReady();
  }

  waitUntilReady() {
    const isDrawn = () =>
      !document.querySelector("[data-copy]") && Boolean(document.querySelector("main"));
    return expect.poll(() => this.run(isDrawn)).toBe(true);
  }

  readText(selector) {
    return this.run((css) => document.querySelector(css)?.textContent ?? "", selector);
  }

  waitForText(selector, text) {
    return expect.poll(() => this.readText(selector)).toMatch(text);
  }

  /** Waits before clicking, because the page ignores a click that comes too soon after another. */
  async click(name, within = "") {
    const path = By.xpath(
      `${within}//*[self::button or self::a or self::summary or self::label][normalize-space()="${name}" or @aria-label="${name}"]`,
    );
    await expect.poll(async () => (await this.driver.findElements(path)).length).toBeGreaterThan(0);
    await this.driver.sleep(750);
    await this.driver.findElement(path).click();
  }

  press(...keys) {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  measureBoxes(selector) {
    return this.run(
      (css) =>
        [...document.querySelectorAll(css)]
          .map((element) => element.getBoundingClientRect())
          .filter(({ width }) => width > 0)
          .map(({ left, top, right, bottom, width, height }) => ({
            left,
            top,
            right,
            bottom,
            width,
            height,
          })),
      selector,
    );
  }

  /** How many pixels the page can scroll horizontally and vertically. */
  overflow() {
    return this.run(() => {
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
      return { across: scrollWidth - clientWidth, down: scrollHeight - clientHeight };
    });
  }
}
