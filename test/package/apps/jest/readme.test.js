/* global jest */
import App from './readme.tsx';
import { testReadmeExample } from './user-tests.jsx';

testReadmeExample(jest, App);
