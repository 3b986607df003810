'use client';

import { type AriaAttributes, type ButtonHTMLAttributes, forwardRef, type MouseEvent, useRef } from 'react';
import type { Cooldown, Duration } from '../../core/index.js';
import {
  checkChoice,
  checkCooldown,
  checkOptional,
  type CooldownCore,
  DEV,
  readFiniteDuration,
  refuse,
} from '../../core/inner.js';
import { useNearestScope } from '../../react/context.js';
import { useBinding } from '../../react/lifecycle/binding.js';
import { readGiven } from '../../react/lifecycle/timer-kind.js';
import { useChecked } from '../../react/lifecycle/use-checked.js';
import { drawTile } from '../gauge/tile.js';
import { flag, type Picture, type Size } from '../picture/picture.js';
import { useWidget } from '../picture/use-widget.js';
import { digits } from '../text/language.js';
import { readTextStyle, type TimeTextProps } from '../text/text-style.js';
import type { TextStyle, TimeFormat, UnitWords } from '../text/time-text.js';
import { readWords } from '../text/words.js';
import { ButtonInput } from './button-input.js';
import { readHotkey } from './hotkey.js';
import { Readout } from './readout.js';

/** Props of `<CooldownButton>`. Its children are the icon or label, and other DOM props go to the button. */
export interface CooldownButtonProps extends ButtonHTMLAttributes<HTMLButtonElement>, TimeTextProps {
  cooldown: Cooldown | null | undefined;
  /** Called on each press, ready or not. If it prevents the default, nothing is triggered. */
  onPress?: (event: MouseEvent<HTMLButtonElement>) => void;
  /** Called when a press has spent a charge. */
  onTrigger?: () => void;
  /** Called when the last pointer or key that held it is let go, cancelled or blurred, with the scope time that it was held. */
  onRelease?: (heldMs: number) => void;
  /** Whether a pointer presses it on release, or as it goes down. Default: `'click'`. */
  pressOn?: 'click' | 'down';
  /** A press that comes at most this long, unscaled, before it is ready or a pause ends is carried out then. Default: 0. */
  buffer?: Duration;
  /** A key that presses it from anywhere on the page, such as `'1'`, `'q'`, `'KeyQ'`, `'Shift+F'` or `'[Shift]+Q'`. */
  hotkey?: string;
  /** The caption in its corner. Default: the hotkey, in short, as in ⇧1. */
  hotkeyLabel?: string;
  /** Default: `'compact'`. */
  format?: TimeFormat;
  /** Replaces built-in words. `charges` is for screen readers; its default says "1 of 2 charges". */
  words?: UnitWords & { charges?: (charges: number, maxCharges: number) => string };
}

const CALLER = 'CooldownButton';

function drawCooldown(
  source: CooldownCore | undefined,
  size: Size,
  style: TextStyle,
  words: CooldownButtonProps['words'],
): Picture & Required<Pick<Picture, 'attributes'>> {
  const { ready = false, charges = 0, maxCharges = 1 } = source ?? {};
  const drawn = source?.readiness.blocker ?? source;
  const { progress, time, changesIn } = drawTile(drawn, size, style);
  const chargeWords =
    maxCharges > 1 ? (words?.charges?.(charges, maxCharges) ?? `${charges} of ${maxCharges} charges`) : undefined;
  return {
    attributes: {
      'aria-disabled': String(!ready),
      'aria-description': chargeWords,
      'data-ready': flag(ready),
      'data-charges': String(charges),
      'data-shared': flag(drawn !== source),
    },
    progress: drawn ? progress : 1,
    parts: { time, charges: maxCharges > 1 ? digits(style.language, charges) : '' },
    changesIn,
    drawn,
  };
}

/** Joins the user's ARIA props to the attributes that the button writes over them. */
function keepOwnAria(attributes: NonNullable<Picture['attributes']>, own: AriaAttributes): void {
  const descriptions = [own['aria-description'], attributes['aria-description']];
  attributes['aria-description'] = descriptions.filter(Boolean).join(', ') || undefined;
  if (String(own['aria-disabled']) === 'true') attributes['aria-disabled'] = 'true';
}

/**
 * A button that spends a cooldown's charge. It shows a sweep, the time left, its charges and its hotkey, and
 * flashes when ready. While it waits it stays focusable.
 *
 * @example
 * <CooldownButton cooldown={dash} hotkey="1" onTrigger={player.dash} aria-label="Dash"><DashIcon /></CooldownButton>
 */
export const CooldownButton = /* @__PURE__ */ forwardRef<HTMLButtonElement, CooldownButtonProps>(
  function CooldownButton(props, ref) {
    const {
      cooldown,
      onPress,
      onTrigger,
      onClick,
      onRelease,
      pressOn,
      buffer,
      hotkey,
      hotkeyLabel,
      format,
      locale,
      resolution,
      words: ownWords,
      className,
      style,
      children,
      ...rest
    } = props;
    const { source, words, textStyle, key, pressesOnDown, bufferMs } = useChecked((check) => {
      const words = check(() => readWords(CALLER, ownWords, 'charges'));
      const key = check(() => (hotkey == null ? undefined : readHotkey(CALLER, hotkey)));
      // It is still matched, since browsers know more names than any list.
      if (key?.isKnown === false)
        check(() => refuse(CALLER, 'hotkey', DEV && "a name that a key gives, like 'q' or 'F2'", hotkey));
      check(() => checkOptional(CALLER, 'onRelease', 'function', onRelease));
      return {
        source: check(() => readGiven(checkCooldown, CALLER, 'cooldown', cooldown) as CooldownCore | undefined),
        words,
        textStyle: readTextStyle(check, CALLER, 'compact', { format, locale, resolution }, words),
        key,
        pressesOnDown: check(() => checkChoice(CALLER, 'pressOn', ['click', 'down'], pressOn)) === 'down',
        bufferMs: check(() => readFiniteDuration(CALLER, 'buffer', buffer ?? 0)) ?? 0,
      };
    });

    const hasWaited = useRef<CooldownCore | undefined>(undefined);
    const { root, shape, first } = useWidget({
      name: 'tickloom-button',
      source,
      ref,
      className,
      style,
      measures: true,
      animates: true,
      draw(size) {
        const picture = drawCooldown(source, size, textStyle, words);
        keepOwnAria(picture.attributes, rest);
        // It flashes for its own charge. Were it to flash for a global cooldown, the whole bar would, after each press.
        if (source && !source.ready) hasWaited.current = source.readiness.blocker === source ? source : undefined;
        picture.attributes['data-flash'] = flag(!!source?.ready && hasWaited.current === source);
        return picture;
      },
    });

    const scope = useNearestScope();
    const args = {
      ref: root.ref,
      source,
      hotkey: key,
      pressesOnDown,
      buffer: bufferMs,
      disabled: rest.disabled,
      onTrigger,
      onRelease,
    };
    const input = useBinding(() => new ButtonInput(scope), args);

    const press = (event: MouseEvent<HTMLButtonElement>): void => {
      onClick?.(event);
      onPress?.(event);
      if (event.defaultPrevented) return;
      if (input.press()) onTrigger?.();
      // A press that spends nothing must not submit a form either.
      else event.preventDefault();
    };

    return (
      <button
        type="button"
        aria-keyshortcuts={key?.shortcut}
        data-press-on={pressesOnDown ? 'down' : undefined}
        {...rest}
        {...root}
        onClick={press}
      >
        {children}
        <span data-part="shade" {...shape} />
        <Readout part="time" text={first.parts?.time} />
        <Readout part="charges" text={first.parts?.charges} />
        {(key ?? hotkeyLabel) && <Readout part="hotkey" text={hotkeyLabel ?? key?.caption} />}
      </button>
    );
  },
);
