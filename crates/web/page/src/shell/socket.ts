// A WebSocket of JSON messages that reopens by itself. The server stops its searches when it closes.

import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';

import type { Farewell, Message } from '../messages';
import { mended, pause } from './connection';
import { apiUrl } from './profile';

export interface Listener<Out, In> {
  /** What to send first, each time the socket opens: all that a server which has just started needs to know. */
  greeting(): Out | undefined;
  hear(message: In): void;
}

export class Socket<Out, In extends object> {
  readonly isOpen = signal(false);
  /** Why the server ended it. It then stays closed until `open` is called. */
  readonly farewell = signal<Message>();
  private socket?: WebSocket;

  constructor(
    private readonly route: string,
    private readonly listener: Listener<Out, In>,
  ) {}

  open(): void {
    this.close();
    this.farewell.value = undefined;
    const socket = (this.socket = new WebSocket(`ws://${location.host}${apiUrl(this.route)}`));
    socket.onopen = () => {
      const greeting = this.listener.greeting();
      if (greeting !== undefined) this.send(greeting);
      this.isOpen.value = true;
    };
    socket.onmessage = (event: MessageEvent<string>) => {
      const message = JSON.parse(event.data) as In | Farewell;
      if ('closing' in message) this.farewell.value = message.closing;
      else this.listener.hear(message);
    };
    socket.onclose = async () => {
      this.isOpen.value = false;
      if (this.farewell.value) return;
      if (!(await mended())) await pause();
      if (this.socket === socket) this.open();
    };
  }

  /** Says whether it was sent. Nothing is queued: the greeting says what is wanted by then. */
  send(message: Out): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  close(): void {
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
    this.isOpen.value = false;
  }
}

/** A socket that is open for as long as the component shows. */
export function useSocket<Out, In extends object>(route: string, listener: Listener<Out, In>): Socket<Out, In> {
  const latest = useRef(listener);
  latest.current = listener;
  const socket = useMemo(
    () => new Socket<Out, In>(route, { greeting: () => latest.current.greeting(), hear: message => latest.current.hear(message) }),
    [route],
  );
  useLayoutEffect(() => {
    socket.open();
    return () => socket.close();
  }, [socket]);
  return socket;
}
