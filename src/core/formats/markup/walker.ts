import type { Metadata } from "../sink.ts";
import type { CloseHandler } from "../prose/article.ts";

/** A visitor returns this to skip an element and its descendants. */
export const SKIP_ELEMENT = Symbol("skip");

/** `list` has element names separated by spaces. */
export const createNameSet = (list: string) => new Set(list.split(" "));

export interface MarkupVisitor {
  /** `name` is in lower case and has no prefix. */
  visitElement(name: string, attributes: Metadata): CloseHandler | typeof SKIP_ELEMENT | undefined | void;
  visitText(text: string): void;
}

/** Dispatches a parser's events to a visitor. */
export class MarkupWalker {
  private readonly closeHandlers: (CloseHandler | undefined | void)[] = [];
  private readonly localNameCache = new Map<string, string>();
  private skipDepth = 0;

  constructor(private readonly visitor: MarkupVisitor) {}

  openElement(tag: string, attributes: Metadata): void {
    if (this.skipDepth > 0) {
      this.skipDepth++;
      return;
    }
    let name = this.localNameCache.get(tag);
    if (name === undefined) this.localNameCache.set(tag, (name = tag.slice(tag.indexOf(":") + 1).toLowerCase()));
    const onClose = this.visitor.visitElement(name, attributes);
    if (onClose === SKIP_ELEMENT) this.skipDepth = 1;
    else this.closeHandlers.push(onClose);
  }

  addText(text: string): void {
    if (this.skipDepth === 0) this.visitor.visitText(text);
  }

  closeElement(): void {
    if (this.skipDepth > 0) this.skipDepth--;
    else this.closeHandlers.pop()?.();
  }
}
