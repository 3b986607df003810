import { type ReactElement, type Ref, useId } from 'react';

const STARS = Array.from({ length: 46 }, (_, index) => `M${(index * index * 61) % 797} ${(index * 89) % 211}h0.1`).join(
  '',
);
const RIPPLES = Array.from(
  { length: 22 },
  (_, index) => `M${(index * index * 43) % 700} ${262 + ((index * 31) % 90)}h34`,
).join('');

function Gradient({ id, from, to, across }: { id: string; from: string; to: string; across?: boolean }): ReactElement {
  return (
    <linearGradient id={id} x2={across ? 1 : 0} y2={across ? 0 : 1}>
      <stop stopColor={from} />
      <stop offset="1" stopColor={to} />
    </linearGradient>
  );
}

/** The set. The stylesheet draws it from `--boat`, `--lamp` and `--dawn`, each from 0 to 1. */
export function Harbour({ ref }: { ref: Ref<SVGSVGElement> }): ReactElement {
  const id = useId();
  return (
    <svg ref={ref} viewBox="0 0 800 360" role="img" aria-label="A boat makes for a lighthouse">
      <Gradient id={`${id}night`} from="#0a0d26" to="#28306b" />
      <Gradient id={`${id}dawn`} from="#5f6fd0" to="#ffc49a" />
      <Gradient id={`${id}beam`} from="#ffe9a800" to="#ffe9a8dd" across />
      <rect width="800" height="252" fill={`url(#${id}night)`} />
      <path d={STARS} stroke="#dfe3ff" strokeWidth="2" strokeLinecap="round" />
      <g className="cutscene-dawn">
        <rect width="800" height="252" fill={`url(#${id}dawn)`} />
        <circle className="cutscene-sun" cx="230" cy="290" r="42" fill="#fff1c2" />
      </g>
      <rect y="250" width="800" height="110" fill="#111844" />
      <g className="cutscene-dawn">
        <rect y="250" width="800" height="110" fill="#4a62ad" />
      </g>
      <path d={RIPPLES} stroke="#fff" strokeOpacity="0.16" strokeWidth="2" strokeLinecap="round" />
      <g className="cutscene-lamp">
        <path d="M690 92L60 150V330z" fill={`url(#${id}beam)`} />
      </g>
      <path d="M560 360L596 288L628 276L646 232L760 224L800 244V360z" fill="#0b0e24" />
      <path d="M664 232L675 108H705L716 232z" fill="#e6e4f2" />
      <path d="M672.2 140H707.8L710 164H670zM667.7 190H712.3L714.4 214H665.6z" fill="#d5496a" />
      <path d="M668 110V103H677V82H671L690 62L709 82H703V103H712V110z" fill="#161a3c" />
      <g className="cutscene-lamp">
        <circle cx="690" cy="92" r="26" fill="#ffe9a8" opacity="0.3" />
        <rect x="681" y="84" width="18" height="17" rx="2" fill="#fff3c4" />
      </g>
      <g className="cutscene-boat">
        <path d="M62 282V196L112 282zM56 282V214L20 282z" fill="#f3efff" />
        <path d="M8 288H122L104 310H24z" fill="#b5573c" />
      </g>
    </svg>
  );
}
