interface ChatLog {
  isAtBottom: boolean;
  popout: ChatLog | undefined;
  scrollBottom(): Promise<void>;
}

/** Time for Foundry to put a message's new drawing in place. */
const REDRAW_MS = 50;

/** The log does not follow a message that grows. Call this before one does: a log that is at its foot stays there. */
export function keepChatAtBottom(): void {
  const sidebar = ui.chat as unknown as ChatLog;
  for (const log of [sidebar, sidebar.popout]) {
    if (log?.isAtBottom) setTimeout(() => void log.scrollBottom(), REDRAW_MS);
  }
}
