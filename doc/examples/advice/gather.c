/* gcc -O3 -march=haswell, for skylake */
void weigh(float *restrict out, const float *weights, const int *order, long n)
{
#pragma loopperf
    for (long i = 0; i < n; i++)
        out[i] *= weights[order[i]];
}
