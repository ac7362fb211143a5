// A call to lecture.practice.page, with its wait and its failures shown to the reader.
import { button, make, type Phrase, t } from "../page.ts";
import { Ended, LoadingBar, Python } from "../python.ts";

const python = new Python();
let downloaded: number | undefined; // the share so far, while Python is starting

export function say(
  output: HTMLElement,
  className: string,
  ...parts: (string | Node)[]
): void {
  output.replaceChildren(make("span", { className }, ...parts));
}

/** The answer, or nothing once `output` says why there is none. */
export async function ask<Answer extends object>(
  job: string,
  options: object,
  output: HTMLElement,
  retry: () => void,
): Promise<Answer | undefined> {
  const bar = new LoadingBar();
  function loading(share: number): void {
    if (!output.contains(bar.element)) {
      const stop = button(t("Stop", "중지"), () => python.stop());
      say(output, "note", bar.element, stop);
    }
    downloaded = share;
    bar.show(share);
  }
  if (downloaded !== undefined) loading(downloaded); // there may be no more news
  try {
    const answer = await python.call<Answer | { refusal: Phrase }>(
      `practice.page.${job}`,
      options,
      { loading },
    );
    if ("refusal" in answer) {
      return void say(output, "error", t(...answer.refusal));
    }
    if (output.contains(bar.element)) output.replaceChildren();
    return answer;
  } catch (error) {
    if (!(error instanceof Ended)) throw error;
    if (error.why === "crash") console.error(error.cause);
    const focused = output.contains(document.activeElement);
    const again = button(t("Try again", "다시 시도"), () => {
      output.closest<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
      output.replaceChildren();
      retry();
    });
    say(
      output,
      error.why === "stopped" ? "note" : "error",
      error.message,
      again,
    );
    if (focused) again.focus();
  } finally {
    downloaded = undefined;
  }
}
