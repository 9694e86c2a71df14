import { say, type Text } from "../core/text";
import { dialogWhereUserIs } from "../foundry/detached";
import { tell } from "../hosts/notify";

/** Asks in Foundry's own dialog. Closing it means no. */
export async function confirmRemoval(question: Text): Promise<boolean> {
  const answer = await foundry.applications.api.DialogV2.confirm({
    ...dialogWhereUserIs(),
    window: { title: tell(say("sheet.remove")) },
    content: `<p>${foundry.utils.escapeHTML(tell(question))}</p>`,
    yes: { label: tell(say("form.confirm")), default: true },
    no: { label: tell(say("form.cancel")), default: false },
    // Scripts find the button of every form of the module by this name.
    render: (_event: Event, { element }: { element: HTMLElement }) =>
      element.querySelector("[data-action=yes]")?.setAttribute("data-fusillade", "confirm"),
  });
  return answer === true;
}
