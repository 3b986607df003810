import type { ArgTypesEnhancer, StrictInputType } from 'storybook/internal/types';

function withType(argType: StrictInputType, type: StrictInputType['type'], summary: string): StrictInputType {
  return {
    ...argType,
    type: type && { required: argType.type?.required, ...type },
    table: { ...argType.table, type: { summary } },
  };
}

function nameType(argType: StrictInputType): StrictInputType {
  const { control, options, table } = argType;
  if (table?.type?.summary !== 'union') return argType;
  if (options) {
    const choices = options.filter((option) => option !== undefined);
    const summary = choices.map((choice) => (typeof choice === 'string' ? `'${choice}'` : choice)).join(' | ');
    return withType(argType, { name: 'enum', value: choices }, summary);
  }
  const isText = typeof control === 'object' && control.type === 'text';
  return isText
    ? withType(argType, { name: 'string' }, 'Duration')
    : withType(argType, { name: 'object', value: { until: { name: 'string' } } }, 'Delay');
}

/**
 * Storybook calls each union type "union", and drops its value from the address on a reload. In the samples, a union is
 * a list of choices, a duration in a text field, or else a delay that may be a date.
 */
export const nameControlTypes: ArgTypesEnhancer = ({ argTypes }) =>
  Object.fromEntries(Object.entries(argTypes).map(([name, argType]) => [name, nameType(argType)]));
