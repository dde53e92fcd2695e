import type { ReactNode } from 'react';
import { Select } from '../controls/Select';

interface Props {
  origins: string[];
  value: string;
  onChange: (origin: string) => void;
}

/** Picks the network that a link is for, on a device that has several. */
export function AddressChoice({ origins, ...field }: Props): ReactNode {
  return (
    origins.length > 1 && (
      <Select label="This device’s address" options={origins.map((each) => [each, each])} {...field} />
    )
  );
}
