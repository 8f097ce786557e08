// The engine in a Web Worker. It has no static import or export, so it runs as a classic worker or as a module.

{
  const host = import('./host.js');
  const turns = new MessageChannel();

  const read = async (name: string | URL): Promise<Uint8Array<ArrayBuffer>> => {
    const response = await fetch(name);
    if (!response.ok) throw new Error(`the server answered ${response.status} for ${response.url}`);
    return new Uint8Array(await response.arrayBuffer());
  };

  // A timer would be held back by some milliseconds each time.
  const takeTurn = (): Promise<void> =>
    new Promise(resolve => {
      turns.port1.onmessage = () => resolve();
      turns.port2.postMessage(null);
    });

  onmessage = ({ data }) => void host.then(({ send }) => send(String(data)));
  // A rejection would not reach the page's `onerror`.
  host.then(({ run }) => run({ say: line => postMessage(line), read, takeTurn })).then(() => close(), reportError);
}
