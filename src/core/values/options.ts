import { checkOptional, checkType } from './checks.js';
import { refuse } from './errors.js';

/** The options that a function knows, each with its type. One that is `'own'` is checked by the code that reads it. */
export type OptionTypes = Record<string, 'function' | 'string' | 'boolean' | 'signal' | 'own'>;

const warned = /* @__PURE__ */ new Set<string>();

/** For development: throws for an option of the wrong type, and warns once of each that is in none of `known`. */
export function checkOptions(caller: string, options: unknown, ...known: OptionTypes[]): void {
  if (!checkOptional(caller, 'options', 'object', options)) return;
  const types: OptionTypes = Object.assign({}, ...known);
  for (const [name, value] of Object.entries(options as object)) {
    const type = Object.hasOwn(types, name) && types[name];
    if (value == null || type === 'own') continue;
    if (!type) warnOfUnknown(caller, name, Object.keys(types));
    else if (type !== 'signal') checkType(caller, name, type, value);
    // Not `instanceof`: a signal may come from another realm, such as an iframe or jsdom.
    else if (typeof value.aborted !== 'boolean') refuse(caller, name, 'an AbortSignal', value, false);
  }
}

function warnOfUnknown(caller: string, name: string, known: string[]): void {
  const warning = `${caller}: it has no option "${name}", and ignores it. Its options are ${known.sort().join(', ')}`;
  if (!warned.has(warning)) console.warn(warning);
  warned.add(warning);
}

/** Gives an object of options in which each `null` is left out, so that defaults apply to it. */
export function readOptions<Options extends object>(options: Options | null | undefined): Partial<Options> {
  let read: Partial<Options> = options ?? {};
  for (const name in read) if (read[name] === null) read = { ...read, [name]: undefined };
  return read;
}

/** A method that is used as an event handler is given the event, which is no argument. */
export function unlessEvent<Argument>(argument: unknown): Argument | undefined {
  return (argument as Partial<Event> | undefined)?.preventDefault ? undefined : (argument as Argument);
}
