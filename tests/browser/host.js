// A small MCP Apps host. The test gives it `askServer` and `cancelRequest`, which reach the server.

import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";

// As in a real host, the view is in a frame within a frame, with no network and no eval.
const PROXY = `<!DOCTYPE html><meta name="color-scheme" content="light dark">
<body style="margin: 0">
<iframe sandbox="allow-scripts" style="display: block; width: 100vw; height: 100vh; border: 0"
  csp="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'"></iframe>
<script>
  const inner = document.querySelector("iframe");
  onmessage = ({ source, data }) => {
    if (source !== parent) parent.postMessage(data, "*");
    else if (data.html) inner.srcdoc = data.html;
    else inner.contentWindow.postMessage(data, "*");
  };
</script>`;

let requests = 0;

globalThis.mount = async ({ html, capabilities, hostContext, frameHeight, offScreen }) => {
  const frame = document.createElement("iframe");
  frame.sandbox = "allow-scripts";
  frame.style = "display: block; width: 100%; border: 0";
  frame.srcdoc = PROXY;
  document.documentElement.style.colorScheme = hostContext.theme;
  document.body.style = `margin: 0 0 300vh; padding-top: ${offScreen ? "300vh" : 0}`;
  document.body.append(frame);
  await new Promise((resolve) => frame.onload = resolve);

  const info = { name: "test host", version: "1" };
  const bridge = globalThis.bridge = new AppBridge(null, info, capabilities, { hostContext });
  const forward = (method) => ({ _meta, ...params }, { signal, sendNotification }) => {
    const id = ++requests;
    signal.onabort = () => globalThis.cancelRequest(id);
    globalThis[`progress${id}`] = (update) =>
      sendNotification({
        method: "notifications/progress",
        params: { ...update, progressToken: _meta.progressToken },
      });
    return globalThis.askServer(id, method, params);
  };
  bridge.onreadresource = forward("readResource");
  bridge.oncalltool = forward("callTool");
  bridge.onupdatemodelcontext = forward("updateModelContext");
  bridge.onsizechange = ({ height }) => frame.style.height = `${frameHeight ?? height}px`;
  /** Resolves, with the count of its requests, once the view has dealt with all it was sent. */
  globalThis.flush = async () => {
    await bridge.request({ method: "ping" }, { safeParse: () => ({ success: true }) });
    return requests;
  };
  globalThis.unmount = () => {
    frame.remove();
    scrollTo(0, 0);
    return bridge.close();
  };

  const ready = new Promise((resolve) => bridge.oninitialized = resolve);
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.contentWindow.postMessage({ html }, "*");
  await ready;
};
