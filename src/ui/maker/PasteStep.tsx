import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { HeroMaker } from '../../store/table/hero-maker';
import { readCharacters } from '../../table/text/read';
import { useStore } from '../controls/stores';
import { Input } from '../controls/TextField';
import { PastePreview } from '../paste/PastePreview';
import type { StepProps } from './step';

export function PasteStep({ view, draft }: StepProps): ReactNode {
  const maker = useStore(HeroMaker);
  const settled = useDeferredValue(draft.text);
  const result = useMemo(() => readCharacters(view, settled), [view, settled]);
  return (
    <>
      <Input
        label="One character, name first"
        lines={6}
        value={draft.text}
        onChange={(text) => maker.change({ text })}
        extra={{ spellCheck: false, autoCapitalize: 'off' }}
      />
      <PastePreview view={view} result={result} />
    </>
  );
}
