import { Suspense } from 'react';
import { Mismatch } from './mismatch.jsx';

async function RequestedMismatch({ searchParams }) {
  return <Mismatch kind={(await searchParams).mismatch} />;
}

export default function Page({ searchParams }) {
  return (
    <Suspense>
      <RequestedMismatch searchParams={searchParams} />
    </Suspense>
  );
}
