/* gcc -O3 -march=haswell, for skylake */
void weigh(float *restrict out, const float *ordered_weights, long n)
{
#pragma loopperf
    for (long i = 0; i < n; i++)
        out[i] *= ordered_weights[i];
}
