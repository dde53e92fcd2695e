export function judgeValue(value: number, difficulty: number): 'success' | 'failure' {
  return value >= difficulty ? 'success' : 'failure';
}

export function judgeOpposed(value: number, opposing: number): 'success' | 'failure' | 'stalemate' {
  if (value === opposing) return 'stalemate';
  return value > opposing ? 'success' : 'failure';
}
