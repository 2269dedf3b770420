// `./dev` finds the browser and names it in CHROMIUM; without that, Playwright uses its own.
export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};
