'use client';

import { type ButtonHTMLAttributes, forwardRef, type MouseEvent, useEffect, useRef } from 'react';
import { checkCooldown, type CooldownCore } from '../core/kinds/cooldown/cooldown.js';
import type { Cooldown } from '../core/kinds/cooldown/types.js';
import { useLatest } from '../react/lifecycle/effects.js';
import { useValid } from '../react/lifecycle/use-valid.js';
import { belongsToFocus, matchesHotkey, readHotkey } from './shared/hotkey.js';
import { flag, type Picture, type Size } from './shared/picture.js';
import { Readout } from './shared/readout.js';
import { Shape } from './shared/shape.js';
import { drawTile } from './shared/tile.js';
import { checkFormat, type TimeFormat, type UnitWords } from './shared/time-text.js';
import { useWidget } from './shared/use-widget.js';

/** Props of `<CooldownButton>`. Its children are the icon or label, and other DOM props go to the button. */
export interface CooldownButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  cooldown: Cooldown | null | undefined;
  /** Called on each press, ready or not. If it prevents the default, nothing is triggered. */
  onPress?: (event: MouseEvent<HTMLButtonElement>) => void;
  /** Called when a press has spent a charge. */
  onTrigger?: () => void;
  /** A key that presses it from anywhere on the page, such as `'1'`, `'q'`, `'Space'` or `'Shift+F'`. */
  hotkey?: string;
  /** Default: `'compact'`. */
  format?: TimeFormat;
  /** Replaces built-in words. `charges` is for screen readers; its default says "1 of 2 charges". */
  words?: UnitWords & { charges?: (charges: number, maxCharges: number) => string };
}

const CALLER = 'CooldownButton';

function drawCooldown(
  source: CooldownCore | undefined,
  size: Size,
  format: TimeFormat,
  words: CooldownButtonProps['words'],
): Picture & Required<Pick<Picture, 'attributes'>> {
  const { ready = false, charges = 0, maxCharges = 1 } = source ?? {};
  const drawn = source?.readiness.blocker ?? source;
  const { progress, time, changesIn } = drawTile(drawn, size, format, words);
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
    parts: { time, charges: maxCharges > 1 ? String(charges) : '' },
    changesIn,
    drawn,
  };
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
      hotkey,
      format = 'compact',
      words,
      className,
      style,
      children,
      ...rest
    } = props;
    const source = useValid(() => (cooldown == null ? undefined : checkCooldown(CALLER, 'cooldown', cooldown)));
    const validFormat = useValid(() => checkFormat(CALLER, format)) ?? 'compact';
    const key = useValid(() => (hotkey == null ? undefined : readHotkey(CALLER, hotkey)));
    const shortcut = key?.shortcut;
    const latestKey = useLatest(key);

    const hasWaited = useRef<CooldownCore | undefined>(undefined);
    const { root, first } = useWidget({
      name: 'tickloom-button',
      source,
      ref,
      className,
      style,
      measures: true,
      draw(size) {
        const picture = drawCooldown(source, size, validFormat, words);
        // It flashes for its own charge. Were it to flash for a global cooldown, the whole bar would, after each press.
        if (source && !source.ready) hasWaited.current = source.readiness.blocker === source ? source : undefined;
        picture.attributes['data-flash'] = flag(!!source?.ready && hasWaited.current === source);
        return picture;
      },
    });

    const button = root.ref;
    useEffect(() => {
      if (!shortcut || !button.current) return undefined;
      const page = button.current.ownerDocument.defaultView;
      const onKeyDown = (event: KeyboardEvent): void => {
        if (event.repeat || !latestKey.current || !matchesHotkey(latestKey.current, event) || belongsToFocus(event))
          return;
        if (source?.scope.paused || button.current?.closest('[inert], :disabled')) return;
        event.preventDefault();
        button.current?.click();
      };
      page?.addEventListener('keydown', onKeyDown);
      return () => page?.removeEventListener('keydown', onKeyDown);
    }, [shortcut, latestKey, source, button]);

    const press = (event: MouseEvent<HTMLButtonElement>): void => {
      onClick?.(event);
      onPress?.(event);
      if (event.defaultPrevented) return;
      if (source?.trigger()) onTrigger?.();
      // A press that spends nothing must not submit a form either.
      else event.preventDefault();
    };

    return (
      <button type="button" aria-keyshortcuts={shortcut} {...rest} {...root} onClick={press}>
        {children}
        <Shape part="shade" first={first} />
        <Readout part="time" text={first.parts?.time} />
        <Readout part="charges" text={first.parts?.charges} />
        {shortcut && <Readout part="hotkey" text={hotkey === ' ' ? shortcut : hotkey} />}
      </button>
    );
  },
);
