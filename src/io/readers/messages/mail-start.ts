/** Fields in any order, after an mbox's first line or without. A memo has a `From` too, but no address, and no `Sent` as Outlook's text has. */
export function beginsAsMail(text: string): boolean {
  const [, postmark, fields] =
    /^\s*(From .*\s+)?((?:[A-Za-z][\w-]*:.*\r?\n(?:[ \t]+\S.*\r?\n)*){2,})/.exec(
      text.slice(0, 30_000).replace(/\r(?!\n)/g, '\n'),
    ) ?? [];
  const isSigned =
    /^(?:From:.*(?:@| at \S+\.)|Message-ID: *<|MIME-Version: 1|Received: (?:from|by) \S+\.|Return-Path: *<)/im;
  return (
    fields !== undefined &&
    (isSigned.test(fields) || ((postmark !== undefined || /^Sent:/m.test(fields)) && /^From:/im.test(fields)))
  );
}
