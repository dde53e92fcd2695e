type Aura = 'positive' | 'neutral' | 'negative';

export interface Card {
  id: string;
  suit: string;
  value: number;
  aura: Aura;
}
