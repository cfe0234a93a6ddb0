import { mountPlayed } from '../mount-played.tsx';
import { Report } from './Report.tsx';

mountPlayed(Report);
