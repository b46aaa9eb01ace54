/** The element of index.html with this id. */
export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** A new element. Text children stay text, whoever wrote them. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** The dialog that is open, if any. There is never more than one. */
export function openDialog(): HTMLDialogElement | null {
  return document.querySelector("dialog[open]");
}

/** Hands the player a text as a file. */
export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  // On the page its click can be heard, which is how a headset learns of it.
  const link = document.body.appendChild(element("a", { href, download: name }));
  link.click();
  link.remove();
  // Some browsers read the blob only once the player has picked a folder.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Makes a button open the hidden file field that follows it, and passes on what is picked. */
export function onFilesPicked(buttonId: string, use: (files: File[]) => unknown): void {
  const field = byId(buttonId).nextElementSibling as HTMLInputElement;
  byId(buttonId).onclick = () => field.click();
  field.onchange = () => {
    const files = [...field.files ?? []];
    // Otherwise picking the same file again would not count as a change.
    field.value = "";
    if (files.length > 0) use(files);
  };
}
