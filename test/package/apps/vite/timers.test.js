import { vi } from 'vitest';
import App from './src/readme.tsx';
import { Resend } from './src/resend.tsx';
import { testReadmeExample, testTimers } from './user-tests.jsx';

testTimers(vi, Resend);
testReadmeExample(vi, App);
