import { mountPlayed } from '../mount-played.tsx';
import { Report } from './Report.tsx';
import './progress.css';

mountPlayed(Report);
