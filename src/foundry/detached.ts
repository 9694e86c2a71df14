// Foundry 14 can move an application into a browser window of its own.
import { isVersion14 } from "./module";

interface Application {
  element?: HTMLElement | null;
  rendered: boolean;
  render(options: { force: boolean }): Promise<unknown>;
}

/** The types package describes 13. */
interface Parent extends Application {
  window: { windowId?: string };
  renderChild(child: Application): Promise<unknown>;
}

/** The oldest application of the detached window that the user is in, if they are in one. */
function detachedInUse(): Parent | undefined {
  if (!isVersion14()) return undefined;
  const open = [...foundry.applications.instances.values()] as unknown as Parent[];
  return open.find(({ element }) => element && element.ownerDocument !== document && element.ownerDocument.hasFocus());
}

export function focusedElement(): HTMLElement | undefined {
  const { activeElement, body } = detachedInUse()?.element?.ownerDocument ?? document;
  return activeElement && activeElement !== body ? (activeElement as HTMLElement) : undefined;
}

/** The option that opens one of Foundry's own dialogs in the browser window that the user is in. */
export function dialogWhereUserIs(): object {
  const windowId = detachedInUse()?.window.windowId;
  return windowId ? { renderOptions: { window: { windowId } } } : {};
}

/** Opens an application in the browser window that the user is in, or brings it forward where it is. */
export async function openWhereUserIs(application: Application): Promise<void> {
  const parent = application.rendered ? undefined : detachedInUse();
  await (parent ? parent.renderChild(application) : application.render({ force: true }));
}
